"""Word saves each text box twice: as a drawing, and in an older form for older programs."""

import zipfile

from gamehub.model.words.reading import read_file
from tests.model.words.lists import LIST

SCHEMAS = "http://schemas.openxmlformats.org"
DOCUMENT = f"""<w:document xmlns:w="{SCHEMAS}/wordprocessingml/2006/main"
    xmlns:mc="{SCHEMAS}/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml"
    xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><w:body>
  {{before}}
  <w:p><w:r><mc:AlternateContent>
    <mc:Choice Requires="wps"><w:drawing><wps:wsp><wps:txbx>
      <w:txbxContent>{{box}}</w:txbxContent>
    </wps:txbx></wps:wsp></w:drawing></mc:Choice>
    <mc:Fallback><w:pict><v:shape><v:textbox>
      <w:txbxContent>{{box}}</w:txbxContent>
    </v:textbox></v:shape></w:pict></mc:Fallback>
  </mc:AlternateContent></w:r></w:p>
  {{after}}
</w:body></w:document>"""


def test_a_text_box_is_read_once(tmp_path):
    before, *box, after = (f"<w:p><w:r><w:t>{w}: {h}</w:t></w:r></w:p>" for w, h in LIST)
    with zipfile.ZipFile(path := tmp_path / "lista.docx", "w") as archive:
        body = DOCUMENT.format(before=before, box="".join(box), after=after)
        archive.writestr("word/document.xml", body)
    reading = read_file(path)
    assert reading.entries == LIST
    assert reading.skipped == ()  # A second copy would show only here, as repeated words.
