// The first card suggests a layout. A kernel then holds every byte of every card to it, the first
// included, so a wrong guess costs time and nothing else.
#include "solvers/scratchcards/aligned.h"

#include "solvers/base/words.h"
#include "solvers/scratchcards/aligned_kernel.h"

enum { ID_COLUMN = sizeof ALIGNED_WORD }; // past the word and a space
enum { WORK_PER_COLUMN = 8 };

typedef struct {
  AlignedKernel *run;
  size_t lanes;
} KernelChoice;

static const KernelChoice KERNELS[ISA_AVX512 + 1] = {
    [ISA_PORTABLE] = {aligned_kernel_portable, 16},
#ifdef __x86_64__
    [ISA_AVX2] = {aligned_kernel_avx2, 32},
    [ISA_AVX512] = {aligned_kernel_avx2, 32},
#endif
};

// The size of `text` if there is no such byte.
static size_t find(Text text, char byte) {
  const char *found = memchr(text.data, byte, text.size);
  return found ? (size_t)(found - text.data) : text.size;
}

static bool guess_layout(Text text, AlignedLayout *layout) {
  Text line = {text.data, find((Text){text.data, MIN(text.size, ALIGNED_LONGEST_LINE)}, '\n')};
  size_t colon = find(line, ':');
  size_t bar = find(line, '|');
  if (line.size < ALIGNED_SHORTEST_LINE || colon <= ID_COLUMN || bar < colon + 2 ||
      bar == line.size)
    return false;
  const char *first = line.data + colon + 1;
  const char *digits = words_skip_any(first, text_end(line), " ");
  size_t field = (size_t)(words_skip_digits(digits, text_end(line)) - first);
  size_t winning_size = bar - colon - 2;
  size_t held_size = line.size - bar - 1;
  if (field < 2 || winning_size % field || held_size % field)
    return false;
  *layout = (AlignedLayout){.line_size = line.size,
                            .id_width = colon - ID_COLUMN,
                            .number_width = field - 1,
                            .winning_count = winning_size / field,
                            .held_count = held_size / field};
  return MAX(layout->id_width, layout->number_width) <= ALIGNED_MOST_DIGITS;
}

// The kernel has checked the field. The low bits of a space are 0.
static uint64_t read_id(const char *line, size_t width) {
  uint64_t id = 0;
  for (size_t i = 0; i < width; i++)
    id = id * 10 + (line[ID_COLUMN + i] & 0xf);
  return id;
}

typedef struct {
  AlignedLayout layout;
  KernelChoice kernel;
  const char *text;
  size_t card_count, first_line;
  uint32_t *match_counts;
  CardLabel *labels;
} AlignedReader;

static bool read_block(AlignedReader reader, size_t first) {
  size_t stride = reader.layout.line_size + 1;
  size_t count = MIN(reader.kernel.lanes, reader.card_count - first);
  const char *lines[ALIGNED_MOST_LANES];
  for (size_t i = 0; i < reader.kernel.lanes; i++) // spare lanes repeat the last card
    lines[i] = reader.text + (first + MIN(i, count - 1)) * stride;
  uint8_t match_counts[ALIGNED_MOST_LANES];
  if (!reader.kernel.run(&reader.layout, lines, match_counts))
    return false;

  CardShape shape = {(uint32_t)reader.layout.winning_count, (uint32_t)reader.layout.held_count};
  uint64_t first_id = read_id(reader.text, reader.layout.id_width);
  for (size_t card = first; card < first + count; card++) {
    const char *line = reader.text + card * stride;
    if (read_id(line, reader.layout.id_width) != first_id + card)
      return false;
    reader.match_counts[card] = match_counts[card - first];
    reader.labels[card] = (CardLabel){first_id + card, reader.first_line + card, shape};
  }
  return true;
}

static Status read_blocks(Budget *budget, AlignedReader reader) {
  for (size_t first = 0; first < reader.card_count; first += reader.kernel.lanes) {
    TRY(budget_spend(budget, WORK_PER_COLUMN * reader.layout.line_size));
    if (!read_block(reader, first))
      return STATUS_DECLINED;
  }
  return STATUS_OK;
}

// If a line end hides within one of these lines, the kernel finds it.
static size_t count_lines(Text text, size_t line_size) {
  size_t count = 0;
  size_t end = line_size;
  for (; end < text.size && text.data[end] == '\n'; end += line_size + 1)
    count++;
  return count + (end == text.size);
}

Status aligned_read(Pile *pile, Isa isa, Text *rest, size_t *line) {
  assert(!pile_size(pile) && !pile->details);
  Budget *budget = pile->budget;
  AlignedReader reader = {.kernel = KERNELS[isa], .text = rest->data, .first_line = *line + 1};
  if (!reader.kernel.run || !guess_layout(*rest, &reader.layout))
    return STATUS_OK;

  TRY(budget_prepay(budget, rest->size / reader.layout.line_size));
  size_t count = reader.card_count = count_lines(*rest, reader.layout.line_size);
  if (!count)
    return STATUS_OK;
  BudgetMark mark = budget_mark(budget);
  reader.match_counts = budget_alloc_raw(budget, count, sizeof *reader.match_counts);
  reader.labels = budget_alloc_raw(budget, count, sizeof *reader.labels);
  TRY(budget->status);
  Status status = read_blocks(budget, reader);
  if (status != STATUS_OK) {
    budget_rewind(budget, mark);
    return status == STATUS_DECLINED ? STATUS_OK : status;
  }
  size_t taken = MIN(count * (reader.layout.line_size + 1), rest->size);
  *rest = text_between(rest->data + taken, text_end(*rest));
  *line += count;
  pile->match_counts = (NumberList){reader.match_counts, count, count};
  pile->labels = reader.labels;
  pile->label_capacity = count;
  return STATUS_OK;
}
