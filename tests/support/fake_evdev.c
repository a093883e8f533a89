/* Preloaded into the game, this points /dev/input at the folder named by FAKE_INPUT_FOLDER, and answers the
 * kernel's questions for any pipe opened there as a gamepad would. Panda3D's own device code does the rest. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INPUT_FOLDER "/dev/input"
#define MAX_FILES 1024
#define ORIGINAL(name) ((int (*)())dlsym(RTLD_NEXT, name))

static bool is_gamepad[MAX_FILES];

static const char *redirected(const char *path) {
    static __thread char moved[PATH_MAX];
    if (strncmp(path, INPUT_FOLDER, strlen(INPUT_FOLDER)) != 0) return path;
    snprintf(moved, sizeof moved, "%s%s", getenv("FAKE_INPUT_FOLDER"), path + strlen(INPUT_FOLDER));
    return moved;
}

static int open_with(const char *function, const char *path, int flags, int mode) {
    const char *target = redirected(path);
    int file = ORIGINAL(function)(target, flags, mode);
    if (file >= 0 && file < MAX_FILES) is_gamepad[file] = target != path;
    return file;
}

int open(const char *path, int flags, int mode) { return open_with("open", path, flags, mode); }
int open64(const char *path, int flags, int mode) { return open_with("open64", path, flags, mode); }
int access(const char *path, int mode) { return ORIGINAL("access")(redirected(path), mode); }

int inotify_add_watch(int watcher, const char *path, uint32_t events) {
    return ORIGINAL("inotify_add_watch")(watcher, redirected(path), events);
}

/* Pads that are there before the game starts are found by listing the folder for character devices. */
DIR *opendir(const char *path) { return ((DIR *(*)())dlsym(RTLD_NEXT, "opendir"))(redirected(path)); }

struct dirent *readdir(DIR *folder) {
    struct dirent *entry = ((struct dirent *(*)())dlsym(RTLD_NEXT, "readdir"))(folder);
    if (entry && entry->d_type == DT_FIFO) entry->d_type = DT_CHR;
    return entry;
}

static void set_bits(unsigned char *bits, int first, int last) {
    for (int bit = first; bit <= last; bit++) bits[bit / 8] |= 1 << bit % 8;
}

static struct input_absinfo range_of(int axis) {
    if (axis == ABS_Z || axis == ABS_RZ) return (struct input_absinfo){.maximum = 255};
    if (axis >= ABS_HAT0X) return (struct input_absinfo){.minimum = -1, .maximum = 1};
    return (struct input_absinfo){.minimum = -32768, .maximum = 32767};
}

static void describe(int question, void *answer) {
    int axis = question - _IOC_NR(EVIOCGABS(0));
    if (question == _IOC_NR(EVIOCGNAME(0))) {
        strcpy(answer, "Test Pad");
    } else if (question == _IOC_NR(EVIOCGBIT(0, 0))) {
        set_bits(answer, EV_KEY, EV_KEY);
        set_bits(answer, EV_ABS, EV_ABS);
    } else if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        set_bits(answer, BTN_A, BTN_THUMBR);
    } else if (question == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        set_bits(answer, ABS_X, ABS_RZ);
        set_bits(answer, ABS_HAT0X, ABS_HAT0Y);
    } else if (axis >= 0 && axis <= ABS_MAX) {
        *(struct input_absinfo *)answer = range_of(axis);
    }
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *answer = va_arg(rest, void *);
    va_end(rest);
    if (file < 0 || file >= MAX_FILES || !is_gamepad[file] || _IOC_TYPE(request) != 'E')
        return ORIGINAL("ioctl")(file, request, answer);
    if (!(_IOC_DIR(request) & _IOC_READ)) return 0;
    memset(answer, 0, _IOC_SIZE(request));
    describe(_IOC_NR(request), answer);
    return _IOC_SIZE(request);
}
