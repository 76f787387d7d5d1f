"""The table's help. Its French scenarios are run in a browser, and shown as questions."""
