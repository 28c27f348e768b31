"""The calls for links: showing one, and opening one."""

from ...course.links import Link
from ...explain.catalogue import DEFAULT_LANGUAGE, speaking
from ...formats.arguments import argument, checked
from ..widget.host import Host
from .opening import Opener, language_of, widget_of
from .page import SharePage
from .page import link_panel as link_panel


@checked
def open_link(text: str = "", lang: str | None = None) -> Host:
    """The widget that a link, or its fragment, opens. By default it speaks the link's language.

    With no link, or one that cannot be opened, it is a page that says so and asks for one.
    """
    text = argument("text", text, str)
    lang = lang or language_of(text) or DEFAULT_LANGUAGE
    try:
        with speaking(lang):
            return widget_of(text, lang) if text.strip("# \n") else Opener(lang)
    except ValueError as error:
        return Opener(lang, str(error))


def share(host: Host, link: Link, with_secrets: Link | None = None) -> None:
    """Show a link in a widget's place. The sender may ask for the one `with_secrets` instead."""
    voice = host.voice
    host.open_annex(SharePage(link, with_secrets, voice.lang), voice.say("share-leave"))
