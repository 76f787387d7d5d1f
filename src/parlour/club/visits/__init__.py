"""What the club keeps from one request of a browser to the next."""
