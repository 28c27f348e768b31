"""The sandbox: build a position by clicking, then ask the rules about it."""
