"""Scenarios spread over a disk, and zip files as people make them."""

import zipfile

from game.files.folders import ASSETS, LEVELS
from game.files.setups import make_setup
from tests.files.samples import write
from tests.files.tiled.maps import png

FIELD = (LEVELS / "antigemme" / "skirmish.tmx").read_text("utf-8")
TILESET = """<tileset name="{name}" tilewidth="10" tileheight="10" tilecount="4" columns="4">
<image source="{image}" width="40" height="10"/></tileset>"""


def army(name):
    text = (ASSETS / "armies" / "azure-patrol.toml").read_text("utf-8")
    return f'game = "antigemme"\nname = "{name}"\n' + text[text.index("[[units]]") :]


def field(extra="", armies=None):
    """The skirmish battlefield, with more elements in it."""
    text = FIELD.replace("</map>", f"{extra}</map>")
    named = f'<property name="option.armies" value="{armies}"/>' if armies else ""
    return text.replace("</properties>", f"{named}</properties>", 1)


def backdrop(source):
    return f'<imagelayer id="90" name="Backdrop"><image source="{source}"/></imagelayer>'


def scattered(root):
    """A level and house rules whose files lie in many folders, some under the same name."""
    for folder, height in (("art", 10), ("other", 20)):
        (root / folder).mkdir(parents=True)
        (root / folder / "sheet.png").write_bytes(png(40, height))
    write(root / "sets" / "trees.tsx", TILESET.format(name="trees", image="../art/sheet.png"), "utf-16")
    write(
        root / "stamps" / "tree.tx",
        '<template><tileset firstgid="1" source="../sets/trees.tsx"/>'
        '<object gid="2" width="40" height="40"/></template>',
    )
    parts = (
        '<tileset firstgid="1" source="..\\sets\\trees.tsx"/>'
        + backdrop(root / "other" / "sheet.png")
        + '<objectgroup id="91"><object id="900" template="../stamps/tree.tx" x="50" y="90"/>'
        + '<object id="901" gid="1" x="200" y="90" width="40" height="40"/></objectgroup>'
    )
    write(root / "north" / "army.toml", army("North"))
    write(root / "south" / "army.toml", army("South"))
    write(root / "north" / "spare.toml", army("Spare"))
    level = write(root / "maps" / "Vallée.tmx", field(parts, armies="../north/spare,azure-patrol"))
    text = "# Keep me.\nname = 'Feud'\n[options]\nturns = 3\n"
    text += "Armies = ['..\\north\\army.toml', \"../south/army\"]\n"
    return level, write(root / "rules" / "feud.toml", text)


def zip_of(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def setup_of(pack):
    return make_setup(pack.game, level=pack.level, rules=pack.rules, options=pack.options)


def army_names(setup):
    return [each.name for each in setup.seat_files]
