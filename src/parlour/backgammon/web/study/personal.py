"""What the study holds on a person."""

from parlour.backgammon.web.study.models import Drill, Reader, Review
from parlour.club.models import Person


def download(person: Person) -> dict[str, object]:
    readers = Reader.objects.filter(person=person).select_related("review").order_by("pk")
    drills = Drill.objects.filter(person=person).order_by("pk")
    return {
        "reviews": [
            {
                "id": reader.review_id,
                "table": reader.review.table_id,
                "file": reader.review.text,
                "side": reader.side,
                "findings": list(reader.review.findings.values_list("stored", flat=True)),
            }
            for reader in readers
        ],
        "drills": list(drills.values("question", "answers", "due", "card")),
    }


def forget(person: Person) -> None:
    """A friend keeps the review of the games played together."""
    Drill.objects.filter(person=person).delete()
    Review.objects.filter(table=None, readers__person=person).delete()
    Reader.objects.filter(person=person).delete()
