"""Opening books, and the checked file that holds any of the AI's data."""
