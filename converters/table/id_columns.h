/* The columns of ids.csv. Each new name follows its old one. */
#ifndef IDE_ID_COLUMNS_H
#define IDE_ID_COLUMNS_H

enum id_column { OLD_ID, NEW_ID, MODEL, NEW_MODEL, TXD, NEW_TXD, ID_COLUMN_COUNT };

static const char *const ID_COLUMN_NAMES[ID_COLUMN_COUNT] = {"old_id",    "new_id", "model",
                                                             "new_model", "txd",    "new_txd"};

/* The new name of a model that is left out. */
#define DROPPED_NAME "-"

#endif
