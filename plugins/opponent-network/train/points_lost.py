"""The mean points that a move loses on 19x19, as a KataGo network with no search judges it."""

import argparse
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from bridge import Bridge
from game import BLACK, PASS, WHITE, Floats, Game
from human_games import read_kyu
from records import main_line
from teacher import Query, Teacher
from trainer import use_one_core

SIZE, COLUMNS = 19, "ABCDEFGHJKLMNOPQRST"

# There are too few games of one rank, so those within this many count too.
REACH = 2


@dataclass
class Sample:
    before: Query
    played: int


def draw_samples(bridge: Bridge, folders: list[Path], kyu: int | None, count: int) -> list[Sample]:
    """Every move is as likely to be drawn as any other."""
    moves: list[tuple[Game, float, int]] = []
    for path in sorted(path for folder in folders for path in folder.glob("*.sgf")):
        sgf = path.read_text(encoding="latin-1")
        game, komi = main_line(sgf), re.search(r"KM\[(-?[\d.]+)\]", sgf)
        if not game or not komi or game.size != SIZE:
            continue
        game = bridge.legal_part(game)
        ranks = {BLACK: read_kyu(sgf, "BR"), WHITE: read_kyu(sgf, "WR")}
        first = next((i for i, move in enumerate(game.moves) if move[0] == WHITE), len(game.moves))
        for index in range(first, len(game.moves)):
            rank = ranks[game.moves[index][0]]
            if kyu is None or (rank is not None and abs(rank - kyu) <= REACH):
                moves.append((game, float(komi[1]), index))
    if not moves:
        raise ValueError("there is no such move in these games")
    drawn = [moves[i] for i in np.random.default_rng(0).permutation(len(moves))[:count]]
    return [Sample(Query(Game(SIZE, g.moves[:i]), komi), g.moves[i][1]) for g, komi, i in drawn]


def level_moves(build: Path, level: str, samples: list[Sample]) -> list[int]:
    letters = {BLACK: "b", WHITE: "w"}
    commands = [f"boardsize {SIZE}"]
    for sample in samples:
        game = sample.before.game
        commands += ["clear_board", f"komi {sample.before.komi}"]
        for colour, point in game.moves:
            commands += [f"play {letters[colour]} {COLUMNS[point % SIZE]}{SIZE - point // SIZE}"]
        commands += [f"1 genmove {letters[game.to_move]}"]
    engine = ["gtp", "--opponent", "network", "--level", level, "--no-resign", "--seed", "1"]
    answers = subprocess.check_output(
        [build / "bin" / "tengen-cli", *engine], input="\n".join([*commands, ""]), text=True
    )
    return [
        PASS if vertex == "PASS" else (SIZE - int(vertex[1:])) * SIZE + COLUMNS.index(vertex[0])
        for vertex in re.findall(r"^=1 (\w+)", answers.upper(), re.MULTILINE)
    ]


def leads(teacher: Teacher, samples: list[Sample], points: list[int] | None) -> Floats:
    """For the side that moves, before its move or after these."""
    queries = [sample.before for sample in samples]
    if points is not None:
        queries = [Query(q.game.after(p), q.komi) for q, p in zip(queries, points, strict=True)]
    signs = [1 if sample.before.game.to_move == BLACK else -1 for sample in samples]
    found = [evaluation.fair_komi for evaluation in teacher.evaluate(queries)] if queries else []
    return np.array(signs, np.float32) * np.array(found, np.float32)


def show(title: str, losses: Floats) -> None:
    error = losses.std() / len(losses) ** 0.5
    print(f"{title}: {losses.mean():.2f} +- {error:.2f} over {len(losses)} moves", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="of SGF files")
    parser.add_argument("--teacher", type=Path, required=True, help="a KataGo network")
    parser.add_argument("--build", type=Path, required=True, help="Tengen's build folder")
    parser.add_argument("--kyu", type=int, help="only players of about this rank; 1 dan is 0")
    parser.add_argument("--level", help="judge its moves in the same positions too")
    parser.add_argument("--moves", type=int, default=1000)
    given = parser.parse_args()
    use_one_core()
    bridge = Bridge(given.build)
    teacher = Teacher(bridge, given.teacher)
    samples = draw_samples(bridge, given.folders, given.kyu, given.moves)
    before = leads(teacher, samples, None)
    losses = before - leads(teacher, samples, [sample.played for sample in samples])
    show("played", losses)
    if given.level:
        points = level_moves(given.build, given.level, samples)
        pairs = enumerate(zip(points, samples, strict=True))
        other = [i for i, (point, sample) in pairs if point != sample.played]
        after = leads(teacher, [samples[i] for i in other], [points[i] for i in other])
        own = losses.copy()
        own[other] = before[other] - after
        show(given.level, own)
        show("the difference", own - losses)


if __name__ == "__main__":
    main()
