"""The set pieces as they are drawn. A new kind is a `PieceView`, and a row in `table.py`."""
