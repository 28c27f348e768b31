"""The public calls that give a widget. Each checks its arguments, and names a place."""
