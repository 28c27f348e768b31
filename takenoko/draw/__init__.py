"""The garden and its pieces as pictures. Nothing here needs a widget."""
