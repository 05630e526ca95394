"""What the sender of a value really does, against what abikit says that it owes."""
