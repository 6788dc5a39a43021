"""From a text as people really save it to its entries. `reader.py` shows the steps."""
