"""The problem kinds, their random draws and their codes."""
