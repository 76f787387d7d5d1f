"""The texts that the sandbox's scripts show."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


def page_words() -> dict[str, str]:
    return {
        "orders": pgettext("tab", "Orders"),
        "results": pgettext("tab", "Results"),
        "editor": pgettext("tab", "Position"),
        "judge": pgettext("sandbox button", "Judge"),
        "onward": pgettext("sandbox button", "Continue"),
        "done": pgettext("sandbox button", "Done"),
        "over": pgettext("sandbox button", "Game over"),
        "copied": pgettext("clipboard", "Copied"),
        "copyByHand": _("This browser would not copy. Select the text and copy it yourself."),
        "editing": _("Touch the map to place what is chosen. Touch again to take it away."),
        "pasteHere": _("Paste everyone’s sheets below, then judge."),
        "viewing": _("This is someone else’s. Make a copy to give orders."),
        "movedOn": _("This sandbox has moved on in another window. This sheet was not saved:"),
        "unread": _("Lines that have a problem, and will be left out: %(count)s"),
        "absent": _("No orders from: %(powers)s"),
    }
