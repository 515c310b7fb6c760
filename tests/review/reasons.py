#!/usr/bin/env python3
"""Holds the reasons of `tengen-cli review` against a KataGo network's ownership, with no search.

    reasons.py TENGEN_CLI KATAGO RECORD... [-- FLAG...]

KATAGO is the command line of its GTP engine, and the records are 19x19 games.
"""

import json
import random
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from statistics import mean
from typing import NamedTuple

SAMPLE, SIZE, COLUMNS = 60, 19, "ABCDEFGHJKLMNOPQRST"
AROUND = 3  # lines
MIN_SWING = 0.3  # of an ownership that runs from -1 to 1
FATES = ("group-dies", "missed-kill")
LOST_POINTS = ("lost-points", "small-move", "needless-answer")
ZONES = (
    *("upper left", "upper side", "upper right"),
    *("left side", "centre", "right side"),
    *("lower left", "lower side", "lower right"),
)
POINTS_AROUND = re.compile(r"gives up about (?P<points>\d+) points? around (?P<middle>\w+)")
POINTS_IN_A_ZONE = re.compile(r".n the (?P<zone>\w+( \w+)?) is worth about (?P<points>\d+)")
VERTICES = [f"{column}{row}" for row in range(SIZE, 0, -1) for column in COLUMNS]


class Verdict(NamedTuple):
    """For the side that made the mistake."""

    lead: float
    ownership: dict[str, float]


def zone_of(vertex):
    def third(index):
        return (index >= 6) + (index >= SIZE - 6)

    row, column = divmod(VERTICES.index(vertex), SIZE)
    return ZONES[3 * third(row) + third(column)]


def distance(a, b):
    places = (divmod(VERTICES.index(vertex), SIZE) for vertex in (a, b))
    return max(abs(first - second) for first, second in zip(*places, strict=True))


def claim_of(mistake):
    """The place where points are said to go, and how many."""
    if claim := POINTS_AROUND.search(mistake["text"]):
        place = [v for v in VERTICES if distance(v, claim["middle"]) <= AROUND]
    else:
        claim = POINTS_IN_A_ZONE.search(mistake["text"])
        place = [v for v in VERTICES if v in mistake["about"] or zone_of(v) == claim["zone"]]
    return place, int(claim["points"])


def is_borne_out(mistake, played, better):
    marked = mistake["about"]
    if mistake["reason"] in LOST_POINTS:
        place, points = claim_of(mistake)
        return sum(better.ownership[v] - played.ownership[v] for v in place) >= points / 2
    if not marked:
        return better.lead - played.lead >= mistake["loss"] / 2
    worse, kept = (mean(verdict.ownership[v] for v in marked) for verdict in (played, better))
    return worse < 0 < kept if mistake["reason"] in FATES else kept - worse >= MIN_SWING


def listed_mistakes(cli, record, flags):
    with tempfile.TemporaryDirectory() as folder:
        command = [cli, "review", record, f"{folder}/reviewed.sgf", "--json", *flags]
        output = subprocess.check_output(command)
    return json.loads(output)["mistakes"]


def verdicts(katago, cases):
    """After the move that was played, and after the better one, for each case in turn."""
    moves = [
        (record, mistake, mistake[key]) for record, mistake in cases for key in ("vertex", "better")
    ]
    questions = "".join(
        f"loadsgf {record} {mistake['number']}\nplay {mistake['colour']} {vertex}\nkata-raw-nn 0\n"
        for record, mistake, vertex in moves
    )
    replies = subprocess.check_output(
        shlex.split(katago), input=questions, stderr=subprocess.DEVNULL, text=True
    )
    if refusal := re.search(r"^\? .*", replies, re.MULTILINE):
        sys.exit(f"KataGo answered {refusal[0]}")
    for (_, mistake, _), reply in zip(moves, replies.split("= symmetry")[1:], strict=True):
        words, sign = reply.split(), 1 if mistake["colour"] == "white" else -1
        owners = words[words.index("whiteOwnership") + 1 :][: len(VERTICES)]
        yield Verdict(
            sign * float(words[words.index("whiteLead") + 1]),
            {vertex: sign * float(owner) for vertex, owner in zip(VERTICES, owners, strict=True)},
        )


def main():
    words = sys.argv[1:] + ["--"]
    if words.index("--") < 3:
        sys.exit(__doc__)
    cli, katago, *records = words[: words.index("--")]
    flags = words[words.index("--") + 1 : -1]
    listed = [(record, it) for record in records for it in listed_mistakes(cli, record, flags)]
    explained = [(record, mistake) for record, mistake in listed if mistake["reason"]]
    cases = random.Random(0).sample(explained, min(SAMPLE, len(explained)))
    found = verdicts(katago, cases)
    said, held = Counter(), Counter()
    for record, mistake in cases:
        holds = is_borne_out(mistake, next(found), next(found))
        said[mistake["reason"]] += 1
        held[mistake["reason"]] += holds
        if not holds:
            print(f"{record}: not borne out: {mistake['text']}")
    for reason, count in said.most_common():
        print(f"{reason}: {held[reason]} of {count}")
    print(f"{len(explained)} of {len(listed)} listed mistakes have a reason")
    print(f"{held.total()} of {len(cases)} reasons are borne out")


if __name__ == "__main__":
    main()
