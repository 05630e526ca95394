"""The registers of each architecture, and the assembly that fills and reads them."""
