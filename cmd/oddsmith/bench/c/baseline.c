// The benchmark's baseline: seven questions, each answered by two loops that know nothing else.
//
// A plain loop is the one that a careful programmer writes first: a trial at a time, a die from each random word.
// A tuned loop runs hundreds of trials side by side in 16-bit lanes, four dice to a random word, in a shape that
// the compiler turns into vector code. The dice of both are fair.
//
// Prints a line for each question: its name, million trials a second (plain, then tuned), and the chance found.
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

typedef struct { uint64_t trials, wins; } Score;

// The generator is SFC64, in streams that can run side by side. Plain loops use one of them.
enum { STREAMS = 8, LANES = 256 };
typedef struct { uint64_t a[STREAMS], b[STREAMS], c[STREAMS], n[STREAMS]; } Streams;
typedef struct { uint64_t a, b, c, n; } Stream;

static inline uint64_t step(uint64_t *a, uint64_t *b, uint64_t *c, uint64_t *n) {
  uint64_t word = *a + *b + (*n)++;
  *a = *b ^ *b >> 11;
  *b = *c + (*c << 3);
  *c = (*c << 24 | *c >> 40) + word;
  return word;
}

static Stream seeded(uint64_t seed) {
  Stream s = {seed, seed, seed, 1};
  for (int i = 0; i < 20; i++) step(&s.a, &s.b, &s.c, &s.n);
  return s;
}

// Plain loops.

static inline int roll(Stream *s, uint32_t sides) {
  uint64_t product;
  do product = (step(&s->a, &s->b, &s->c, &s->n) >> 32) * sides;
  while ((uint32_t)product < -sides % sides);
  return 1 + (int)(product >> 32);
}

static inline int check_trial(Stream *s) { return roll(s, 20) + 7 >= 15; }

static inline int opposed_trial(Stream *s) {
  int total = roll(s, 20) + 7;
  for (int helper = 0; helper < 3; helper++) total += 2 * (roll(s, 20) + 3 >= 10);
  return total > roll(s, 20) + 9;
}

static inline int extended_trial(Stream *s) {
  int successes = 0, rolls = 0;
  for (; successes < 8 && rolls - successes < 3; rolls++) successes += check_trial(s);
  return successes == 8;
}

static inline int climb_trial(Stream *s) {
  for (int height = 0; height < 10;) {
    int total = roll(s, 20) + 7;
    if (total <= 10) return 0;
    height += total >= 15;
  }
  return 1;
}

static inline int escalating_trial(Stream *s) {
  for (int dc = 10; dc < 20; dc++)
    if (roll(s, 20) + 12 < dc) return 0;
  return 1;
}

static inline int keep_trial(Stream *s) {
  int total = 0, lowest = 6;
  for (int i = 0; i < 4; i++) {
    int face = roll(s, 6);
    total += face;
    if (face < lowest) lowest = face;
  }
  return total - lowest >= 13;
}

static inline int pool_trial(Stream *s) {
  int successes = 0;
  for (int i = 0; i < 10; i++) successes += roll(s, 10) >= 8;
  return successes >= 3;
}

#define PLAIN(name)                                                        \
  static Score name##_plain(uint64_t seed, uint64_t trials) {              \
    Stream s = seeded(seed);                                               \
    Score score = {trials, 0};                                             \
    for (uint64_t i = 0; i < trials; i++) score.wins += name##_trial(&s);  \
    return score;                                                          \
  }

// Tuned loops. A trial is a column of random bits, one row for each die that it may need.

static Streams streams(uint64_t seed) {
  Streams all;
  for (int i = 0; i < STREAMS; i++) {
    Stream s = seeded(seed * STREAMS + i);
    all.a[i] = s.a, all.b[i] = s.b, all.c[i] = s.c, all.n[i] = s.n;
  }
  return all;
}

static inline void fill(Streams *restrict from, void *restrict rows, size_t bytes) {
  Streams s = *from;
  for (size_t at = 0; at < bytes; at += 8 * STREAMS) {
#pragma GCC unroll 1
    for (int i = 0; i < STREAMS; i++) {
      uint64_t word = step(&s.a[i], &s.b[i], &s.c[i], &s.n[i]);
      memcpy((char *)rows + at + 8 * i, &word, 8);
    }
  }
  *from = s;
}

// Lane is one trial's view of the rows. A trial with a die that would favour some face is not counted.
typedef struct { const uint16_t *bits; int16_t fair; } Lane;

static inline int16_t face(Lane *l, int row, uint16_t sides) {
  uint16_t bits = l->bits[row * LANES];
  l->fair &= (uint16_t)(bits * sides) >= 65536 % sides;
  return 1 + (int16_t)((uint32_t)bits * sides >> 16);
}

#define EACH(i, n) _Pragma("GCC unroll 10") for (int16_t i = 0; i < n; i++)

static inline int16_t check_lane(Lane *l) { return face(l, 0, 20) >= 15 - 7; }

static inline int16_t opposed_lane(Lane *l) {
  int16_t lead = face(l, 3, 20) - face(l, 4, 20);
  EACH(helper, 3) lead += face(l, helper, 20) >= 10 - 3 ? 2 : 0;
  return lead > 9 - 7;
}

// Eight successes come before three failures just when ten rolls hold eight.
static inline int16_t extended_lane(Lane *l) {
  int16_t successes = 0;
  EACH(i, 10) successes += face(l, i, 20) >= 15 - 7;
  return successes >= 8;
}

static inline int16_t escalating_lane(Lane *l) {
  int16_t passed = 1;
  EACH(round, 10) passed &= face(l, round, 20) >= (int16_t)(10 + round - 12);
  return passed;
}

static inline int16_t keep_lane(Lane *l) {
  int16_t total = 0, lowest = 6;
  EACH(i, 4) {
    int16_t die = face(l, i, 6);
    total += die;
    lowest = die < lowest ? die : lowest;
  }
  return (int16_t)(total - lowest) >= 13;
}

static inline int16_t pool_lane(Lane *l) {
  int16_t successes = 0;
  EACH(i, 10) successes += face(l, i, 10) >= 8;
  return successes >= 3;
}

#define TUNED(name, dice)                                      \
  static Score name##_tuned(uint64_t seed, uint64_t trials) {  \
    Streams s = streams(seed);                                 \
    Score score = {0, 0};                                      \
    while (score.trials < trials) {                            \
      _Alignas(64) uint16_t rows[dice * LANES];                \
      fill(&s, rows, sizeof rows);                             \
      uint16_t counted = 0, won = 0;                           \
      for (int i = 0; i < LANES; i++) {                        \
        Lane l = {rows + i, 1};                                \
        int16_t wins = name##_lane(&l);                        \
        counted += l.fair, won += wins & l.fair;               \
      }                                                        \
      score.trials += counted, score.wins += won;              \
    }                                                          \
    return score;                                              \
  }

// A climb has no longest trial, so a lane that ends starts again, until enough have ended. Then the lanes
// run on to their last ends, as cutting them off would favour short trials.
static Score climb_tuned(uint64_t seed, uint64_t trials) {
  Streams s = streams(seed);
  Score score = {0, 0};
  _Alignas(64) int16_t height[LANES] = {0}, busy[LANES];
  for (int i = 0; i < LANES; i++) busy[i] = 1;
  for (int left = LANES; left > 0;) {
    _Alignas(64) uint16_t row[LANES];
    fill(&s, row, sizeof row);
    int16_t last = score.trials >= trials;
    uint16_t ended = 0, won = 0;
    for (int i = 0; i < LANES; i++) {
      Lane l = {row + i, busy[i]};
      int16_t die = face(&l, 0, 20), now = height[i] + (l.fair & (die >= 15 - 7));
      int16_t wins = now == 10, ends = wins | (l.fair & (die <= 10 - 7));
      height[i] = ends ? 0 : now;
      busy[i] &= ~(ends & last);
      ended += ends, won += wins;
    }
    score.trials += ended, score.wins += won;
    left -= last * ended;
  }
  return score;
}

PLAIN(check) PLAIN(opposed) PLAIN(extended) PLAIN(climb) PLAIN(escalating) PLAIN(keep) PLAIN(pool)
TUNED(check, 1) TUNED(opposed, 5) TUNED(extended, 10) TUNED(escalating, 10) TUNED(keep, 4) TUNED(pool, 10)

// Timing.

typedef Score Loop(uint64_t seed, uint64_t trials);
typedef struct { double rate, chance; } Result;

// best runs a loop again and again for a third of a second of processor time, and keeps its best rate.
static Result best(Loop *loop, uint64_t trials) {
  Score all = {0, 0};
  double rate = 0;
  uint64_t seed = 1;
  for (clock_t begun = clock(), now = begun; now - begun < CLOCKS_PER_SEC / 3; seed++) {
    clock_t start = now;
    Score score = loop(seed, trials);
    now = clock();
    double millions = score.trials / 1e6 / ((double)(now - start + 1) / CLOCKS_PER_SEC);
    if (millions > rate) rate = millions;
    all.trials += score.trials, all.wins += score.wins;
  }
  return (Result){rate, (double)all.wins / all.trials};
}

#define QUESTION(name) {#name, name##_plain, name##_tuned}

int main(void) {
  static const struct { const char *name; Loop *plain, *tuned; } questions[] = {
      QUESTION(check), QUESTION(opposed), QUESTION(extended), QUESTION(climb), QUESTION(escalating), QUESTION(keep), QUESTION(pool),
  };
  for (size_t i = 0; i < sizeof questions / sizeof *questions; i++) {
    Result plain = best(questions[i].plain, 10000000), tuned = best(questions[i].tuned, 100000000);
    if (plain.chance > tuned.chance + 0.001 || tuned.chance > plain.chance + 0.001) {
      fprintf(stderr, "%s: the plain loop finds %f and the tuned loop %f\n", questions[i].name, plain.chance, tuned.chance);
      return 1;
    }
    printf("%s %.1f %.1f %.5f\n", questions[i].name, plain.rate, tuned.rate, tuned.chance);
  }
  return 0;
}
