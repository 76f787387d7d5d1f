"""How a notice leaves the club: by push, by mail, or to the club's channel."""
