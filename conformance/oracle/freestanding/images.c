/* A workload for check-bits: it encodes pictures with stb_image_write, decodes them with stb_image, damages the files
 * and decodes them again, and prints checksums and formatted numbers with stb_sprintf. */
#define NDEBUG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_HDR
#define STBI_NO_THREAD_LOCALS
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>

#include "workload.h"

enum { WIDTH = 37, HEIGHT = 21, DAMAGED_COPIES = 6 };

static unsigned char picture[WIDTH * HEIGHT * 4], file[1 << 16];
static int file_size;

static unsigned checksum(const void *data, int size) {
  unsigned sum = 0;
  for (int i = 0; data && i < size; i++) sum = sum * 65599 + ((const unsigned char *)data)[i];
  return sum;
}

static void append(void *context, void *data, int size) {
  memcpy(file + file_size, data, (size_t)size);
  file_size += size;
}

static void encode(int format, int channels) {
  file_size = 0;
  stbi_write_tga_with_rle = format % 2;
  switch (format) {
  case 0: stbi_write_png_to_func(append, 0, WIDTH, HEIGHT, channels, picture, 0); break;
  case 1: stbi_write_bmp_to_func(append, 0, WIDTH, HEIGHT, channels, picture); break;
  case 2:
  case 3: stbi_write_tga_to_func(append, 0, WIDTH, HEIGHT, channels, picture); break;
  default: stbi_write_jpg_to_func(append, 0, WIDTH, HEIGHT, channels, picture, format == 4 ? 60 : 95);
  }
  say("format %d with %d channels: %d bytes, %08x\n", format, channels, file_size, checksum(file, file_size));
}

static void decode(int wanted) {
  int width = 0, height = 0, channels = 0;
  if (!stbi_info_from_memory(file, file_size, &width, &height, &channels) || width != WIDTH || height != HEIGHT) {
    say("  not the picture\n");
    return;
  }
  stbi_set_flip_vertically_on_load(wanted == 2);
  void *narrow = stbi_load_from_memory(file, file_size, &width, &height, &channels, wanted);
  void *wide = stbi_load_16_from_memory(file, file_size, &width, &height, &channels, wanted);
  int size = WIDTH * HEIGHT * wanted;
  say("  %08x %08x %s\n", checksum(narrow, size), checksum(wide, 2 * size), narrow ? "" : stbi_failure_reason());
}

int main(void) {
  for (int i = 0; i < (int)sizeof picture; i++)
    picture[i] = (unsigned char)(i % 160 < 50 ? i / 64 : i / 3 + draw() % 40);
  for (int format = 0; format < 6; format++) {
    for (int channels = 1; channels <= 4; channels++) {
      encode(format, channels);
      for (int wanted = 1; wanted <= 4; wanted++) decode(wanted);
      for (int copy = 0; copy < DAMAGED_COPIES; copy++) {
        file[draw() % (unsigned)file_size] ^= (unsigned char)(1 << draw() % 8);
        decode(channels);
      }
    }
  }
  say_numbers();
  return 0;
}
