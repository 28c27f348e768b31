"""The browser's own answer to a click, the frames of motion, and what is left when it is over."""

from statistics import median
from tempfile import TemporaryDirectory

from table import DELAY, random_game

from support.lab import Lab, browsing, serving

MOVES = 60
# For each click on the board: whether it is marked by the next frame, and how long that takes.
# For each frame in which something moves: the time since the last.
WATCH = """() => {
    Object.assign(window, {answers: [], gaps: []});
    const answered = (click) => {
        const marked = Boolean(document.querySelector(".tk-chosen *"));
        setTimeout(() => answers.push([marked, performance.now() - click.timeStamp]));
    };
    addEventListener("click", (click) => {
        if (click.target.closest(".tk-layer")) requestAnimationFrame(() => answered(click));
    }, true);
    window.film = async () => {
        const frame = () => new Promise(requestAnimationFrame);
        for (let last = await frame(); document.getAnimations().length; ) {
            const now = await frame();
            gaps.push(now - last);
            last = now;
        }
    };
}"""


def readings(session):
    session.send("HeapProfiler.collectGarbage")
    return {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}


def opened(lab, game, start):
    """A table at a move of a game; returns the moves that follow."""
    rest = [step.move for step in game.history[start:]]
    game.undo(len(rest))
    game.save(lab.server.folder / "game.json")
    lab.show('import takenoko\ntakenoko.play(takenoko.Game.load("game.json"))')
    session = lab.context.new_cdp_session(lab.page)
    session.send("Performance.enable")
    return rest, session


def make(lab, move):
    if "tk-is-hand-over" in lab.table.get_attribute("class"):
        lab.press("reveal")
    lab.make(move)


def on_a_full_garden(lab):
    lab.page.add_init_script(DELAY.replace("LATENCY", "150"))
    moves, session = opened(lab, random_game(2, 500 + MOVES), 500)
    lab.page.evaluate(WATCH)
    for move in moves[:MOVES]:
        make(lab, move)
        lab.page.evaluate("film()")
    answers, gaps = lab.page.evaluate("[answers, gaps]")
    marked, lap = sum(marked for marked, _ in answers), median(ms for _, ms in answers)
    print(f"With latency, {marked} of {len(answers)} targets are marked by the next frame")
    print(f"  which is painted after {lap:.0f} ms")
    late = sum(gap > 25 for gap in gaps)
    print(f"Motion: {1000 * len(gaps) / sum(gaps):.1f} frames/s; {late} of {len(gaps)} were late")
    before = readings(session)
    lab.page.wait_for_timeout(10_000)
    after = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
    script, layouts = (after[name] - before[name] for name in ("ScriptDuration", "LayoutCount"))
    print(f"Ten seconds at rest: {1000 * script:.1f} ms of script, {layouts:.0f} layouts")


def over_a_game(lab):
    moves, session = opened(lab, random_game(2, 400), 0)
    for number, move in enumerate(moves[:400], 1):
        make(lab, move)
        if number % 100 == 0:
            lab.page.evaluate("document.getAnimations().forEach(each => each.finish())")
            lab.frames.clear()
            now = readings(session)
            print(f"Move {number}: {now['JSHeapUsedSize'] / 1e6:.1f} MB, {now['Nodes']:.0f} nodes")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, serving(folder) as server, browsing() as browser:
        for measure in (on_a_full_garden, over_a_game):
            with Lab(browser, server) as lab:
                measure(lab)
