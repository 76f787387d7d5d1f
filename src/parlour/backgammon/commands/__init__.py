"""The work behind `parlour backgammon`, imported only when a command runs."""
