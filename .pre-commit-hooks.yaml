- id: styleseam
  name: styleseam
  description: Finds where a document's writing changes voice
  entry: styleseam check --force-exclude
  language: python
  files: (?i)\.(md|markdown|mdx|qmd|rmd|md\.erb|rst|rst\.inc|adoc|asciidoc|tex|typ|txt|ipynb|docx)$
  # One process loads the model once, and starts its own workers where they pay.
  require_serial: true
