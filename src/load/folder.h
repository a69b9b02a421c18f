/* The files in a folder and its subfolders. */
#pragma once

/* `failure` is NULL for a file. Otherwise the path is a folder that gave no files, and it says why.
 */
typedef void (*SkListedFunc)(const char *path, const char *failure, void *data);

/* Calls `func` at least once, in natural order. It leaves out what is hidden, our own results, and
 * pipes and devices, which might never end. Each folder is listed once, however many links lead to
 * it. */
void sk_list_folder(const char *folder, SkListedFunc func, void *data);
