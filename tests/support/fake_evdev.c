/* Preloaded into the game, this points /dev/input at the folder named by FAKE_INPUT_FOLDER, and passes each
 * pipe there off as one of the kernel's devices. SDL's own device code does the rest.
 *
 * The kernel's answers for the pipe "event0" are the files in "answers-event0", each named by the number of
 * its question. What the game tells the device, such as how to rumble, is written to such a file. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define INPUT_FOLDER "/dev/input"
#define MAX_FILES 1024
#define ORIGINAL(name) ((int (*)())dlsym(RTLD_NEXT, name))

static char device_of[MAX_FILES][32];

static const char *redirected(const char *path) {
    static __thread char moved[PATH_MAX];
    if (strncmp(path, INPUT_FOLDER, strlen(INPUT_FOLDER)) != 0) return path;
    snprintf(moved, sizeof moved, "%s%s", getenv("FAKE_INPUT_FOLDER"), path + strlen(INPUT_FOLDER));
    return moved;
}

int open(const char *path, int flags, int mode) {
    const char *target = redirected(path);
    int file = ORIGINAL("open")(target, flags, mode);
    if (file >= 0 && file < MAX_FILES)
        snprintf(device_of[file], sizeof *device_of, "%s", target == path ? "" : strrchr(path, '/') + 1);
    return file;
}

/* Pads that are there before the game starts are found by listing the folder. */
int scandir(const char *path, struct dirent ***entries, int (*keep)(const struct dirent *),
            int (*order)(const struct dirent **, const struct dirent **)) {
    return ORIGINAL("scandir")(redirected(path), entries, keep, order);
}

/* The file "watcher" tells the tests which process will notice a new pad. */
int inotify_add_watch(int watcher, const char *path, uint32_t events) {
    if (redirected(path) != path) {
        FILE *note = fopen(redirected(INPUT_FOLDER "/watcher"), "w");
        fprintf(note, "%d", getpid());
        fclose(note);
    }
    return ORIGINAL("inotify_add_watch")(watcher, redirected(path), events);
}

/* SDL tells devices apart by a number that pipes lack. It was built for a C library that has these. */
int __fxstat(int version, int file, struct stat *facts) {
    int result = fstat(file, facts);
    if (result == 0 && S_ISFIFO(facts->st_mode)) facts->st_rdev = facts->st_ino;
    return result;
}

int __xstat(int version, const char *path, struct stat *facts) {
    int result = stat(redirected(path), facts);
    if (result == 0 && S_ISFIFO(facts->st_mode)) facts->st_rdev = facts->st_ino;
    return result;
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *data = va_arg(rest, void *);
    va_end(rest);
    if (file < 0 || file >= MAX_FILES || !*device_of[file] || _IOC_TYPE(request) != 'E')
        return ORIGINAL("ioctl")(file, request, data);
    int asks = _IOC_DIR(request) & _IOC_READ, size = _IOC_SIZE(request);
    if (!asks && request != EVIOCSFF) return 0;

    char path[PATH_MAX];
    snprintf(path, sizeof path, INPUT_FOLDER "/answers-%s/%d", device_of[file], (int)_IOC_NR(request));
    FILE *answer = fopen(redirected(path), asks ? "r" : "w");
    if (asks) memset(data, 0, size);
    if (answer) {
        asks ? fread(data, 1, size, answer) : fwrite(data, 1, size, answer);
        fclose(answer);
    }
    return asks ? size : 0;
}
