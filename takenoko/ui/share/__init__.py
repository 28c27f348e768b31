"""Showing a link, and asking for one."""
