"""Roads: their files, their shape, and the lines that cross them. Nothing here knows of karts."""
