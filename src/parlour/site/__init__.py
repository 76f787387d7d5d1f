"""Settings, routes, server start-up and the frame of every page."""
