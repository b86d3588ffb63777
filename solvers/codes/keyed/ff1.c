// Capitals in comments are the standard's names. A round adds to one half of the number in place,
// so the halves never swap: even rounds change the high one, and odd rounds the low one.
#include "solvers/codes/keyed/ff1.h"

#include <endian.h>
#include <nettle/aes.h>
#include <nettle/memxor.h>
#include <nettle/nettle-meta.h>
#include <string.h>

enum { ROUNDS = 10, BLOCK = AES_BLOCK_SIZE, TABLE_BITS = 10, WORK_PER_BLOCK = 20 };
enum { HIGH, LOW };

struct Ff1 {
  Budget *budget;
  const struct nettle_cipher *aes;
  union {
    struct aes128_ctx of_128;
    struct aes192_ctx of_192;
    struct aes256_ctx of_256;
  } schedule;
  uint32_t lengths[2];        // u and v
  size_t half_size, pad_size; // b and d
  uint8_t head[BLOCK];        // the CBC-MAC of P || Q, as far as all rounds share it
  uint8_t *bytes;             // the rest of Q, and then S
  mpz_ptr moduli[2], halves[2], pad;
  uint64_t blocks[FF1_LANES][2];
  bool is_tabled;
  uint16_t table[ROUNDS][1 << TABLE_BITS]; // each round's y, by the half that it reads
};

static size_t bytes_in(const mpz_t number) {
  return (mpz_sizeinbase(number, 2) + 7) / 8;
}

// The stack too, where the dynamic linker saves the registers in which AES leaves its round keys.
static void wipe(void *ff1) {
  char stack[32 * 1024];
  explicit_bzero(stack, sizeof stack);
  explicit_bzero(ff1, sizeof(Ff1));
}

// Goes on with a CBC-MAC of which `done` bytes have been taken in.
static void mac(const Ff1 *ff1, uint8_t state[BLOCK], size_t done, const void *data, size_t size) {
  for (size_t i = 0; i < size; i++) {
    state[(done + i) % BLOCK] ^= ((const uint8_t *)data)[i];
    if ((done + i + 1) % BLOCK == 0)
      ff1->aes->encrypt(&ff1->schedule, BLOCK, state, state);
  }
}

// Where in its block Q has the round's number, so that the half after it ends a block.
static size_t round_offset(const Ff1 *ff1) {
  return BLOCK - 1 - ff1->half_size % BLOCK;
}

static void put_big_endian(uint8_t *bytes, size_t size, size_t number) {
  for (; size--; number >>= 8)
    bytes[size] = (uint8_t)number;
}

static void start_mac(Ff1 *ff1, Text tweak, uint32_t radix, uint32_t length) {
  static const uint8_t ZEROS[BLOCK] = {0};
  uint8_t header[BLOCK] = {1, 2, 1, [6] = ROUNDS, (uint8_t)(length / 2)}; // P
  put_big_endian(header + 3, 3, radix);
  put_big_endian(header + 8, 4, length);
  put_big_endian(header + 12, 4, tweak.size);
  mac(ff1, ff1->head, 0, header, sizeof header);
  mac(ff1, ff1->head, 0, tweak.data, tweak.size);
  mac(ff1, ff1->head, tweak.size, ZEROS, (round_offset(ff1) - tweak.size) % BLOCK);
}

Ff1 *ff1_new(Budget *budget, const AesKey *key, Text tweak, uint32_t radix, uint32_t length) {
  assert(radix >= 2 && radix <= 1 << 16 && length >= 2 && tweak.size <= UINT32_MAX);
  Ff1 *ff1 = budget_alloc(budget, 1, sizeof *ff1);
  if (!ff1)
    return NULL;
  budget_on_free(ff1, wipe);
  size_t bits = (size_t)length * (size_t)bit_width(radix - 1) + 2 * (size_t)GMP_NUMB_BITS;
  for (int side = HIGH; side <= LOW; side++) {
    ff1->lengths[side] = (length + (side == LOW)) / 2;
    ff1->moduli[side] = bigint_new_mpz(budget, bits);
    ff1->halves[side] = bigint_new_mpz(budget, bits);
  }
  ff1->pad = bigint_new_mpz(budget, bits);
  ff1->bytes = budget_alloc_raw(budget, bits / 8 + BLOCK, 1);
  if (budget_prepay(budget, bits + 3 * tweak.size) != STATUS_OK)
    return NULL;
  for (int side = HIGH; side <= LOW; side++)
    mpz_ui_pow_ui(ff1->moduli[side], radix, ff1->lengths[side]);
  mpz_sub_ui(ff1->pad, ff1->moduli[LOW], 1);
  ff1->half_size = bytes_in(ff1->pad);
  ff1->pad_size = (ff1->half_size + 3) / 4 * 4 + 4;
  ff1->budget = budget;
  ff1->aes = key->size == 16 ? &nettle_aes128 : key->size == 24 ? &nettle_aes192 : &nettle_aes256;
  assert(ff1->aes->key_size == key->size);
  ff1->aes->set_encrypt_key(&ff1->schedule, key->bytes);
  start_mac(ff1, tweak, radix, length);
  return ff1;
}

// Sets `pad` to y.
static void find_pad(Ff1 *ff1, int round, mpz_srcptr half) {
  uint8_t *bytes = ff1->bytes;
  memset(bytes, 0, 1 + ff1->half_size);
  bytes[0] = (uint8_t)round;
  mpz_export(bytes + 1 + ff1->half_size - bytes_in(half), NULL, 1, 1, 0, 0, half);
  uint8_t state[BLOCK];
  memcpy(state, ff1->head, BLOCK);
  mac(ff1, state, round_offset(ff1), bytes, 1 + ff1->half_size);

  size_t blocks = (ff1->pad_size + BLOCK - 1) / BLOCK;
  for (size_t j = 0; j < blocks; j++)
    memxor3(bytes + j * BLOCK, state, (uint64_t[]){0, htobe64(j)}, BLOCK);
  ff1->aes->encrypt(&ff1->schedule, (blocks - 1) * BLOCK, bytes + BLOCK, bytes + BLOCK);
  mpz_import(ff1->pad, ff1->pad_size, 1, 1, 0, 0, bytes);
}

static int round_at(Ff1Direction direction, int step) {
  return direction == FF1_ENCRYPT ? step : ROUNDS - 1 - step;
}

Status ff1_apply(Ff1 *ff1, Ff1Direction direction, mpz_ptr number) {
  TRY(budget_spend(ff1->budget, ROUNDS * (WORK_PER_BLOCK + ff1->half_size) * 8));
  mpz_fdiv_qr(ff1->halves[HIGH], ff1->halves[LOW], number, ff1->moduli[LOW]);
  for (int step = 0; step < ROUNDS; step++) {
    int round = round_at(direction, step);
    mpz_ptr half = ff1->halves[round % 2];
    find_pad(ff1, round, ff1->halves[1 - round % 2]);
    (direction == FF1_ENCRYPT ? mpz_add : mpz_sub)(half, half, ff1->pad);
    mpz_mod(half, half, ff1->moduli[round % 2]);
  }
  mpz_set(number, ff1->halves[LOW]);
  mpz_addmul(number, ff1->halves[HIGH], ff1->moduli[LOW]);
  return STATUS_OK;
}

// Adds y times `sign` to each of `sums`. Here Q ends, and S lies, within one block.
static void add_pads(Ff1 *ff1, int round, const uint64_t *halves, uint64_t sign, uint64_t *sums,
                     size_t count) {
  uint64_t(*blocks)[2] = ff1->blocks;
  uint64_t head[2];
  memcpy(head, ff1->head, BLOCK);
  ((uint8_t *)head)[round_offset(ff1)] ^= (uint8_t)round;
  for (size_t i = 0; i < count; i++) {
    blocks[i][0] = head[0];
    blocks[i][1] = head[1] ^ htobe64(halves[i]);
  }
  ff1->aes->encrypt(&ff1->schedule, count * BLOCK, (uint8_t *)blocks, (uint8_t *)blocks);
  uint64_t mask = low_bits((int)ff1->lengths[round % 2]);
  size_t last_word = ff1->pad_size - sizeof(uint64_t);
  for (size_t i = 0; i < count; i++) {
    uint64_t pad = 0;
    memcpy(&pad, (uint8_t *)blocks[i] + last_word, sizeof pad);
    sums[i] = (sums[i] + sign * be64toh(pad)) & mask;
  }
}

void ff1_expect(Ff1 *ff1, uint64_t numbers) {
  if (ff1->lengths[HIGH] != TABLE_BITS || ff1->lengths[LOW] != TABLE_BITS ||
      numbers < 1 << TABLE_BITS)
    return;
  for (int round = 0; round < ROUNDS; round++)
    for (uint64_t half = 0; half < 1 << TABLE_BITS; half++) {
      uint64_t pad = 0;
      add_pads(ff1, round, &half, 1, &pad, 1);
      ff1->table[round][half] = (uint16_t)pad;
    }
  ff1->is_tabled = true;
}

// A few numbers at a time, so that their halves stay in registers. The last may be taken twice.
__attribute__((always_inline)) static inline void
apply_table(const Ff1 *ff1, Ff1Direction direction, Ff1Lane *numbers, size_t count) {
  enum { GROUP = 4, MASK = (1 << TABLE_BITS) - 1 };
  for (size_t first = 0; first < count; first += GROUP) {
    size_t halves[2][GROUP];
#pragma GCC unroll 4
    for (size_t i = 0; i < GROUP; i++) {
      size_t number = (size_t)numbers[MIN(first + i, count - 1)];
      halves[HIGH][i] = number >> TABLE_BITS;
      halves[LOW][i] = number & MASK;
    }
#pragma GCC unroll 40
    for (int step = 0; step < ROUNDS * GROUP; step++) {
      int round = round_at(direction, step / GROUP);
      size_t *half = &halves[round % 2][step % GROUP];
      size_t pad = ff1->table[round][halves[1 - round % 2][step % GROUP]];
      *half = (direction == FF1_ENCRYPT ? *half + pad : *half - pad) & MASK;
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < GROUP; i++)
      numbers[MIN(first + i, count - 1)] = halves[HIGH][i] << TABLE_BITS | halves[LOW][i];
  }
}

Status ff1_apply_lanes(Ff1 *ff1, Ff1Direction direction, Ff1Lane *numbers, size_t count) {
  assert(count <= FF1_LANES && ff1->half_size <= sizeof(uint64_t));
  if (ff1->is_tabled) {
    if (direction == FF1_ENCRYPT) // a copy of the loop for each
      apply_table(ff1, FF1_ENCRYPT, numbers, count);
    else
      apply_table(ff1, FF1_DECRYPT, numbers, count);
    return budget_spend(ff1->budget, ROUNDS * (count + 1));
  }
  int low_length = (int)ff1->lengths[LOW];
  uint64_t halves[2][FF1_LANES];
  for (size_t i = 0; i < count; i++) {
    halves[HIGH][i] = (uint64_t)(numbers[i] >> low_length);
    halves[LOW][i] = (uint64_t)numbers[i] & low_bits(low_length);
  }
  uint64_t sign = direction == FF1_ENCRYPT ? 1 : UINT64_MAX;
  for (int step = 0; step < ROUNDS; step++) {
    int round = round_at(direction, step);
    add_pads(ff1, round, halves[1 - round % 2], sign, halves[round % 2], count);
  }
  for (size_t i = 0; i < count; i++)
    numbers[i] = (Ff1Lane)halves[HIGH][i] << low_length | halves[LOW][i];
  return budget_spend(ff1->budget, ROUNDS * (WORK_PER_BLOCK + 5 * count));
}
