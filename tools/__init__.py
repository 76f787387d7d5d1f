"""Programs for those who work on Parlour. They are not part of the package."""
