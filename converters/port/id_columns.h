/* The columns of ids.csv. Each new name follows its old one. */
#ifndef IDE_ID_COLUMNS_H
#define IDE_ID_COLUMNS_H

enum id_column { OLD_ID, NEW_ID, MODEL, NEW_MODEL, TXD, NEW_TXD, ID_COLUMN_COUNT };

extern const char *const ID_COLUMN_NAMES[ID_COLUMN_COUNT];

#endif
