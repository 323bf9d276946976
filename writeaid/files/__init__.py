"""Reading and saving documents."""
