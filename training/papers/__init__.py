"""The methods and experiments of the two papers behind styleseam. README.md has the results."""
