/* The note on each header. */
#include "xlsx/workbook.h"

/* Each drawing numbers its shapes within a block of its own. */
enum { SHAPES_PER_BLOCK = 1024, NOTE_COLUMNS = 3 };

void notes_write_comments(const struct written_sheet *sheet, struct buffer *out)
{
    char letters[COLUMN_LETTERS_SIZE];

    buffer_add_text(out, XML_DECLARATION "<comments " MAIN_NAMESPACE
                                         "><authors><author>gtamap</author></authors><commentList>");
    for (size_t i = 0; i < sheet->column_count; i++) {
        buffer_format(out, "<comment ref=\"%s1\" authorId=\"0\"><text><r><t>", column_letters((unsigned)i, letters));
        xml_add_text(out, span_of(sheet->headings[i].doc));
        buffer_add_text(out, "</t></r></text></comment>");
    }
    buffer_add_text(out, "</commentList></comments>");
}

void notes_write_shapes(const struct written_sheet *sheet, size_t number, struct buffer *out)
{
    buffer_format(
        out,
        "<xml xmlns:v=\"urn:schemas-microsoft-com:vml\" xmlns:o=\"urn:schemas-microsoft-com:office:office\" "
        "xmlns:x=\"urn:schemas-microsoft-com:office:excel\">"
        "<o:shapelayout v:ext=\"edit\"><o:idmap v:ext=\"edit\" data=\"%zu\"/></o:shapelayout>"
        "<v:shapetype id=\"_x0000_t202\" coordsize=\"21600,21600\" o:spt=\"202\" path=\"m,l,21600r21600,l21600,xe\">"
        "<v:stroke joinstyle=\"miter\"/><v:path gradientshapeok=\"t\" o:connecttype=\"rect\"/></v:shapetype>",
        number);
    for (size_t i = 0; i < sheet->column_count; i++)
        buffer_format(out,
                      "<v:shape id=\"_x0000_s%zu\" type=\"#_x0000_t202\" fillcolor=\"#ffffe1\" o:insetmode=\"auto\" "
                      "style=\"position:absolute;width:200pt;height:75pt;visibility:hidden\">"
                      "<v:fill color2=\"#ffffe1\"/><v:textbox/>"
                      "<x:ClientData ObjectType=\"Note\"><x:MoveWithCells/><x:SizeWithCells/>"
                      "<x:Anchor>%zu, 15, 0, 2, %zu, 15, 5, 2</x:Anchor><x:AutoFill>False</x:AutoFill>"
                      "<x:Row>0</x:Row><x:Column>%zu</x:Column></x:ClientData></v:shape>",
                      number * SHAPES_PER_BLOCK + i + 1, i + 1, i + 1 + NOTE_COLUMNS, i);
    buffer_add_text(out, "</xml>");
}
