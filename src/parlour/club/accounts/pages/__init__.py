"""The pages of an account, and the ways in and out."""
