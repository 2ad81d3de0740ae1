"""From a template to a page, in the reader's language."""
