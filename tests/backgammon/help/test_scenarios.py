from pytest_bdd import scenarios

from parlour.backgammon.help.questions import FOLDER

scenarios(str(FOLDER))
