"""The widgets that carry a screen to the browser, and its clicks back."""
