"""A lesson in the browser: a pupil's file reaches the teacher, and a link is copied."""

from io import BytesIO

import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from support.lab import NOTEBOOK
from takenoko.course.links import ClassLink, read_link

DROP = """(table, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text, times] of files)
        dataTransfer.items.add(new File([text.repeat(times)], name));
    const drop = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    table.querySelector(".tk-page").dispatchEvent(drop);
}"""


def run(lab, *cells):
    """These pages have no board to wait for."""
    lab.write(*cells)
    lab.run_all()


def downloaded(lab, label):
    with lab.page.expect_download() as download:
        lab.follow(label)
    return download.value


def drop_from_disk(lab, path):
    """A script cannot make a folder to drop, but the browser itself can."""
    lab.table.scroll_into_view_if_needed()
    box, tools = lab.table.bounding_box(), lab.context.new_cdp_session(lab.page)
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        tools.send("Input.dispatchDragEvent", {"type": step, "data": data} | at)


def violations(lab):
    return [found["id"] for found in Axe().run(lab.page, ".tk-host").response["violations"]]


def test_a_pupils_file_reaches_the_teachers_chart_and_table(lab, tmp_path):
    run(lab, "import takenoko", "takenoko.teacher()", "takenoko.pupil()")
    lab.table = lab.page.locator(".tk-pupil")
    lab.table.get_by_label("Ditt namn").fill("Åsa")
    assert violations(lab) == []
    with lab.answered():
        lab.page.keyboard.press("Enter")
    assert violations(lab) == []
    file = downloaded(lab, "Lämna in")
    assert file.suggested_filename == "takenoko-inlamning-Åsa.json"

    lab.table = lab.page.locator(".tk-teacher")
    with lab.page.expect_file_chooser() as chooser:
        lab.link("Välj filer").click()
    chooser.value.set_files(file.path())
    expect(lab.table.locator(".tk-board .legend")).to_contain_text("kan")

    # Together the films are more than a Jupyter server takes in one message.
    films = [[f"film{number}.mp4", "x", 3_000_000] for number in range(6)]
    bo = file.path().read_text("utf-8").replace("Åsa", "Bo")
    lab.table.evaluate(DROP, [*films, ["bo.json", bo, 1]])
    expect(lab.table).to_contain_text("2 elever har lämnat in")
    assert all(f"{name}: Filen är större" in lab.text("news") for name, *_ in films)
    assert violations(lab) == []

    (tmp_path / "7B" / "Cim").mkdir(parents=True)
    (tmp_path / "7B" / "Cim" / "c.txt").write_text(bo.replace('"Bo"', '"Cim"'), "utf-8")
    drop_from_disk(lab, tmp_path / "7B")
    expect(lab.table).to_contain_text("3 elever har lämnat in")
    lab.follow("Elever")
    assert violations(lab) == []
    table = downloaded(lab, "CSV")
    assert table.suggested_filename.endswith(".csv")
    assert '\n"Åsa";' in table.path().read_text("utf-8-sig")


def test_the_code_on_screen_scans_as_the_link_that_is_copied(lab):
    lab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    site = "import os, takenoko\nos.environ['TAKENOKO_SITE'] = 'https://school.example'"
    run(lab, site, "takenoko.teacher()")
    lab.table.get_by_label("Spel nr").fill("4711")
    expect(lab.table.locator(".tk-page")).to_contain_text("4711")
    lab.link("Kopiera länken").click()
    expect(lab.link("Kopierad")).to_be_visible()
    copied = lab.page.evaluate("navigator.clipboard.readText()")
    assert zxingcpp.read_barcode(Image.open(BytesIO(lab.page.screenshot()))).text == copied
    assert read_link(copied) == ClassLink(4711)


def test_shift_enter_leaves_the_top_of_the_teachers_page_in_view(window):
    lab = window(viewport={"width": 1280, "height": 720})
    lab.open("larare.ipynb")
    lab.page.evaluate(f"{NOTEBOOK}.content.scrollToItem(2)")
    lab.page.locator(".jp-CodeCell .cm-content").click()
    lab.page.keyboard.press("Shift+Enter")
    lab.table = lab.page.locator(".tk-teacher")
    expect(lab.link("Välj filer")).to_be_in_viewport(ratio=1, timeout=30_000)
    lab.page.wait_for_timeout(1000)  # JupyterLab may scroll again
    expect(lab.link("Välj filer")).to_be_in_viewport(ratio=1)


def test_what_a_press_answers_comes_into_view_on_a_scrolled_page(window):
    lab = window(viewport={"width": 1280, "height": 720})
    run(lab, "import takenoko", "takenoko.pupil()", "print('\\n' * 40)")
    lab.table = lab.page.locator(".tk-pupil")
    lab.table.get_by_label("Ditt namn").fill("Åsa")
    with lab.answered():
        lab.page.keyboard.press("Enter")
    lab.link("Lämna in").evaluate("button => button.scrollIntoView()")
    downloaded(lab, "Lämna in")
    expect(lab.table.locator(".tk-notice")).to_be_in_viewport(ratio=0.95)
    lab.link("Snabbkoll").evaluate("button => button.scrollIntoView()")
    lab.link("Snabbkoll").click()
    expect(lab.page.locator(".tk-aside .tk-prompt")).to_be_in_viewport(ratio=0.95, timeout=30_000)
