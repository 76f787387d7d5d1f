"""The club's database as a whole: choosing it, migrating it, backing it up, restoring it."""
