"""Word files. They are read with python-docx, and never written."""
