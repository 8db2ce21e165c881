#include "image.h"

#include <X11/Xutil.h>
#include <sys/shm.h>

enum { FRACTION_BITS = 16, UNTOUCHED = 0x5a17c3e9 };

/* Takes one colour out of a pixel and scales it to 0..255. */
struct channel {
    uint32_t shift, top, scale;
};

static struct channel channel_of(unsigned long mask)
{
    const uint32_t shift = (uint32_t)__builtin_ctzl(mask), top = (uint32_t)(mask >> shift);
    return (struct channel){shift, top, (255U << FRACTION_BITS) / top};
}

static inline int channel_value(struct channel channel, uint32_t pixel)
{
    return (int)(((pixel >> channel.shift & channel.top) * channel.scale + (1U << (FRACTION_BITS - 1)))
                 >> FRACTION_BITS);
}

static void convert(const XImage *from, const Visual *visual, const struct picture *to)
{
    const struct channel red = channel_of(visual->red_mask), green = channel_of(visual->green_mask),
                         blue = channel_of(visual->blue_mask);
    const bool is_narrow = from->bits_per_pixel == 16;
    for (int y = 0, width = to->width; y < to->height; y++) {
        const void *line = from->data + y * from->bytes_per_line;
        uint32_t *restrict row = picture_row(to, y);
        for (int x = 0; x < width; x++) {
            const uint32_t pixel = is_narrow ? ((const uint16_t *)line)[x] : ((const uint32_t *)line)[x];
            row[x] =
                pixel_of(channel_value(red, pixel), channel_value(green, pixel), channel_value(blue, pixel));
        }
    }
}

static struct picture as_picture(struct image *image, const XImage *from)
{
    if (image->visual->red_mask == 0xff0000 && image->visual->blue_mask == 0xff)
        return (struct picture){from->width, from->height, from->bytes_per_line / 4, (uint32_t *)from->data};
    if (!image->converted.pixels)
        picture_init(&image->converted, from->width, from->height);
    convert(from, image->visual, &image->converted);
    return image->converted;
}

bool image_can_read(const XWindowAttributes *window)
{
    Display *display = DisplayOfScreen(window->screen);
    int count, bits = 0;
    XPixmapFormatValues *formats = XListPixmapFormats(display, &count);
    for (int i = 0; formats && i < count; i++)
        if (formats[i].depth == window->depth)
            bits = formats[i].bits_per_pixel;
    XFree(formats);
    const int our_order = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? LSBFirst : MSBFirst;
    return window->visual->class >= TrueColor && (bits == 16 || bits == 32)
           && ImageByteOrder(display) == our_order;
}

static void stop_sharing(struct image *image)
{
    if (!image->shared)
        return;
    XShmDetach(image->display, &image->segment);
    shmdt(image->segment.shmaddr);
    XDestroyImage(image->shared);
    image->shared = nullptr;
}

static void start_sharing(struct image *image, const XWindowAttributes *window)
{
    XShmSegmentInfo *segment = &image->segment;
    XImage *shared = XShmCreateImage(image->display, window->visual, (unsigned)window->depth, ZPixmap,
                                     nullptr, segment, (unsigned)image->width, (unsigned)image->height);
    if (!shared)
        return;
    segment->shmid = shmget(IPC_PRIVATE, (size_t)shared->bytes_per_line * (size_t)shared->height, 0600);
    segment->shmaddr = shared->data = shmat(segment->shmid, nullptr, 0);
    /* Linux lets the server attach it still, and frees it however we end. */
    shmctl(segment->shmid, IPC_RMID, nullptr);
    if ((intptr_t)segment->shmaddr == -1) {
        XDestroyImage(shared);
        return;
    }
    *(uint32_t *)shared->data = UNTOUCHED;
    XShmAttach(image->display, segment);
    image->shared = shared;
}

void image_init(struct image *image, Display *display, const XWindowAttributes *window, int width, int height)
{
    *image = (struct image){.display = display, .visual = window->visual, .width = width, .height = height};
    if (XShmQueryExtension(display))
        start_sharing(image, window);
}

void image_destroy(struct image *image)
{
    stop_sharing(image);
    if (image->sent)
        XDestroyImage(image->sent);
    picture_destroy(&image->converted);
    *image = (struct image){0};
}

bool image_fetch(struct image *image, Drawable source, int x, int y, struct picture *picture)
{
    /* From inside a container, the segment's number can name someone else's memory. */
    if (image->shared && XShmGetImage(image->display, source, image->shared, x, y, AllPlanes)
        && (image->sharing_works || *(const uint32_t *)image->shared->data != UNTOUCHED)) {
        image->sharing_works = true;
        *picture = as_picture(image, image->shared);
        return true;
    }
    if (image->sharing_works)
        return false;
    if (image->sent)
        XDestroyImage(image->sent);
    image->sent = XGetImage(image->display, source, x, y, (unsigned)image->width, (unsigned)image->height,
                            AllPlanes, ZPixmap);
    if (!image->sent)
        return false;
    stop_sharing(image);
    *picture = as_picture(image, image->sent);
    return true;
}
