"""How a request's time grows with its text: `python -m benchmarks.text_growth [--longest 48000]`.

Sends the worst text of each kind to every field of every route's body. Where it costs anything,
it is sent again at a quarter of the length. Exits with 1 if the time grows faster than the text.
"""

import argparse
import sys
import time

from benchmarks.load.club import new_club

SHORTER = 4
# Time in step with the length gives 4, and its square 16.
MOST_GROWTH = 7
WORTH_COMPARING_MS = 60


def milliseconds(request, client):
    """Of the processor, in the web process: what holds up other people's requests."""
    began = time.process_time()
    request.rehearse(client)
    return 1000 * (time.process_time() - began)


def costly_fields(club, longest):
    from tests.support.fuzzing.sound_requests import sound_requests
    from tests.support.fuzzing.worst_texts import WORST_TEXTS, with_each_text_field

    for sound in (it for it in sound_requests(club) if it.method != "GET"):
        for kind, text in WORST_TEXTS.items():
            shorter = dict(with_each_text_field(sound, text(longest // SHORTER)))
            for name, request in with_each_text_field(sound, text(longest)):
                if milliseconds(request, club.owner) > WORTH_COMPARING_MS:
                    pair = (shorter[name], request)
                    yield f"{sound} {name}: {kind}", *(milliseconds(it, club.owner) for it in pair)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--longest", type=int, default=48_000, help="characters")
    longest = parser.parse_args().longest
    with new_club(on_postgresql=False) as (_folder, club, _circle):
        from django.conf import settings

        settings.LIMIT_FACTOR = 1000
        rows = sorted(costly_fields(club, longest), key=lambda row: -row[2])
    print(f"{'ms, for this many characters':90}{longest // SHORTER:8}{longest:8}  growth")
    for name, short, long in rows:
        print(f"{name:90}{short:8.0f}{long:8.0f}{long / short:8.1f}")
    steepest = max((long / short for _name, short, long in rows), default=0)
    print(f"Every other field took under {WORTH_COMPARING_MS} ms.")
    print(f"Steepest growth for {SHORTER} times the text: {steepest:.1f} (at most {MOST_GROWTH})")
    sys.exit(steepest > MOST_GROWTH)


if __name__ == "__main__":
    main()
