/* Baccarat as a good programmer would write it in C: the yardstick for the simulator.
   Usage: plain SHOES. Prints the coups dealt, the seconds taken and the three counts. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { CARDS = 416, CUT_CARD = CARDS - 14, STOOD = 10 };

static uint64_t s[4] = {0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x94d049bb133111eb, 1};

static inline uint64_t rotate(uint64_t x, int by) { return x << by | x >> (64 - by); }

/* xoshiro256++ */
static inline uint64_t next(void) {
  uint64_t result = rotate(s[0] + s[3], 23) + s[0], t = s[1] << 17;
  s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3], s[2] ^= t, s[3] = rotate(s[3], 45);
  return result;
}

/* Lemire's unbiased draw. */
static inline uint32_t below(uint32_t size) {
  uint64_t product = (next() >> 32) * size;
  if ((uint32_t)product < size)
    while ((uint32_t)product < -size % size) product = (next() >> 32) * size;
  return product >> 32;
}

int main(int argc, char **argv) {
  long shoes = argc > 1 ? atol(argv[1]) : 1000000, wins[3] = {0};
  uint8_t shoe[CARDS], draws[8][11];
  for (int i = 0; i < CARDS; i++) shoe[i] = i % 13 < 9 ? i % 13 + 1 : 0;
  for (int total = 0; total < 8; total++) {
    for (int third = 0; third < 10; third++)
      draws[total][third] = total < 3 || (total == 3 ? third != 8 : third >= 2 * total - 6 && third <= 7);
    draws[total][STOOD] = total <= 5;
  }
  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  while (shoes--) {
    for (int i = CARDS - 1; i > 0; i--) {
      uint32_t j = below(i + 1);
      uint8_t card = shoe[i];
      shoe[i] = shoe[j], shoe[j] = card;
    }
    for (int at = 1 + (shoe[0] ? shoe[0] : 10), last = 0; !last;) {
      last = at >= CUT_CARD;
      unsigned player = (shoe[at] + shoe[at + 2]) % 10u, banker = (shoe[at + 1] + shoe[at + 3]) % 10u;
      at += 4;
      if (player < 8 && banker < 8) {
        int third = STOOD;
        if (player <= 5) third = shoe[at++], player = (player + third) % 10u;
        if (draws[banker][third]) banker = (banker + shoe[at++]) % 10u;
      }
      wins[(banker > player) + 2 * (banker == player)]++;
    }
  }
  clock_gettime(CLOCK_MONOTONIC, &end);
  double seconds = end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) / 1e9;
  printf("%ld %f %ld %ld %ld\n", wins[0] + wins[1] + wins[2], seconds, wins[0], wins[1], wins[2]);
}
