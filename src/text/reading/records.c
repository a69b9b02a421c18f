#include "text/reading/records.h"

#include "core/grid.h"
#include "text/reading/cells.h"
#include "text/words.h"

static SkRecord survey(const char *line)
{
    SkRecord record = {.is_empty = true};

    for (bool more = true; more;) {
        size_t length = strcspn(line, ",;\t\r\n");
        SkSpan field = sk_span_trim((SkSpan){line, length});

        record.fields++;
        record.grids += field.length == SK_CELLS;
        record.fragments += field.length >= SK_SIZE && field.length < SK_CELLS &&
                            sk_span_count_cells(field) == field.length;
        record.is_empty &= field.length == 0;
        more = line[length] && !strchr("\r\n", line[length]);
        line += length + 1;
    }
    return record;
}

/* With more fields, a line without a grid could be a row of one. */
static bool may_be_in_table(const SkRecord *record)
{
    return record->fields > 1 && record->fields < SK_SIZE;
}

const char *sk_records_take_grid(SkRecords *records, const char *line)
{
    SkRecord record = survey(line);
    const SkRecord *table = &records->table;

    if (record.fields == table->fields && record.grids < table->grids &&
        record.fragments > table->fragments)
        return _("a grid on this line is cut short");

    records->table = record.grids > 0 && may_be_in_table(&record) ? record : (SkRecord){0};
    return NULL;
}

const char *sk_records_take_other(SkRecords *records, const char *line)
{
    SkRecord record = survey(line);

    if (record.fields == records->table.fields && !record.is_empty &&
        g_str_hash(line) != records->header)
        return _("this line of the table has no grid");

    records->table = (SkRecord){0};
    if (may_be_in_table(&record) && !record.is_empty)
        records->header = g_str_hash(line);
    return NULL;
}
