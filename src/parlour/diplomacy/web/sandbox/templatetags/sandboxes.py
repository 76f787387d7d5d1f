from django import template
from django.db.models import OuterRef, Subquery
from django.template import RequestContext

from parlour.club.people import reading_language, visitor
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.text.writing import phase_name
from parlour.diplomacy.web.sandbox.models import Step

register = template.Library()


@register.inclusion_tag("sandbox/list.html", takes_context=True)
def own_sandboxes(context: RequestContext, most: int | None = None) -> dict[str, object]:
    """The visitor's desks and then their sandboxes, the latest first."""
    person = visitor(context.request)
    if not person:
        return {"is_whole": not most}
    last_phase = Step.objects.filter(sandbox=OuterRef("pk")).order_by("-id").values("phase")[:1]
    used = person.sandboxes.filter(is_used=True).order_by("-is_desk", "-changed")
    rows = [
        (sandbox, phase_name(Phase.from_code(sandbox.phase), reading_language()))
        for sandbox in used.annotate(phase=Subquery(last_phase))[:most]
    ]
    return {"rows": rows, "is_whole": not most, "has_more": used.count() > len(rows)}
