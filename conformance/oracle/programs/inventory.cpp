// A small stock-keeping program that needs no system header. It exists to be compiled: its exceptions, templates,
// virtual bases, member pointers and by-value classes give the kinds of call that C does not have.

using Size = decltype(sizeof 0);

void *operator new(Size, void *place) noexcept;
extern "C" int printf(const char *format, ...);
extern "C" long double weigh(int item, float tare);

namespace stock {

struct Error {
  explicit Error(const char *reason) : reason(reason) {}
  virtual ~Error();
  const char *reason;
};

struct SoldOut : Error {
  SoldOut(int item, long long missing) : Error("sold out"), item(item), missing(missing) {}
  int item;
  long long missing;
};

Error::~Error() = default;

template <class T> T &&move(T &value) { return static_cast<T &&>(value); }

template <class First, class Second> struct Pair {
  First first;
  Second second;
};

template <class T> class List {
public:
  List() = default;
  List(const List &other) {
    for (const T &value : other)
      add(value);
  }
  List(List &&other) noexcept : items(other.items), count(other.count), room(other.room) {
    other.items = nullptr;
    other.count = 0;
  }
  ~List() { release(); }

  void add(T value) {
    if (count == room)
      grow();
    new (items + count) T(move(value));
    ++count;
  }
  T &operator[](Size index) {
    if (index >= count)
      throw Error("no such item");
    return items[index];
  }
  const T *begin() const { return items; }
  const T *end() const { return items + count; }

private:
  [[gnu::noinline]] void grow() {
    T *larger = static_cast<T *>(operator new((room = 2 * room + 4) * sizeof(T)));
    for (Size i = 0; i < count; ++i)
      new (larger + i) T(move(items[i]));
    release();
    items = larger;
  }
  void release() {
    for (Size i = 0; i < count; ++i)
      items[i].~T();
    operator delete(items);
  }

  T *items = nullptr;
  Size count = 0, room = 0;
};

template <class T, class Sum, class Step> [[gnu::noinline]] Sum fold(const List<T> &list, Sum sum, Step step) {
  for (const T &value : list)
    sum = step(sum, value);
  return sum;
}

template <class... Values> [[gnu::noinline]] int report(const char *format, Values... values) {
  return printf(format, values...);
}

enum class Unit : unsigned char { Piece, Gram };
using Extent = float __attribute__((vector_size(16)));
struct Nothing {};

struct Item {
  char label[22];
  Unit unit;
  double price;
  long long count;
};

struct Named {
  virtual ~Named() = default;
  virtual const char *name() const = 0;
};

struct Priced : virtual Named {
  virtual Pair<double, float> quote(Item item, signed char discount, bool taxed) const = 0;
};

struct Stored : virtual Named {
  virtual Item take(int item, long long count) = 0;
  virtual Extent shelf(Nothing, Extent margin, wchar_t aisle) { return margin + static_cast<float>(aisle); }
};

class Shop final : public Priced, public Stored {
public:
  explicit Shop(List<Item> items) : items(move(items)) {}
  const char *name() const override { return "shop"; }
  Pair<double, float> quote(Item item, signed char discount, bool taxed) const override {
    return {item.price * (100 - discount) / 100, taxed ? 0.2f : 0.0f};
  }
  Item take(int item, long long count) override;
  Pair<long long, double> total() const {
    return fold(items, Pair<long long, double>{}, [](Pair<long long, double> sum, Item item) {
      return Pair<long long, double>{sum.first + item.count, sum.second + item.price};
    });
  }

private:
  List<Item> items;
};

Item Shop::take(int item, long long count) {
  Item &found = items[item];
  if (found.count < count)
    throw SoldOut(item, count - found.count);
  found.count -= count;
  return found;
}

List<Item> load(const char *file, Unit unit);

Shop &shop() {
  static Shop only(load("stock", Unit::Gram));
  return only;
}

_Complex double drift(_Complex float start, unsigned short days) noexcept(false);

int sell(Stored &from, Priced &to, Item (Stored::*fetch)(int, long long), int item) try {
  List<Pair<Item, long double>> basket;
  basket.add({(from.*fetch)(item, 3), weigh(item, 0.5f)});
  Pair<double, float> price = to.quote(basket[0].first, -5, true);
  Extent room = from.shelf({}, Extent{1, 2, 3, 4}, L'b');
  if (auto *own = dynamic_cast<Shop *>(&from))
    report("%lld in all, drifting by %f\n", own->total().first, __real__ drift(price.second, 30));
  return report("%s: %f %f %Lf %f\n", to.name(), price.first, price.second, basket[0].second, room[2]);
} catch (const SoldOut &failure) {
  return report("item %d lacks %lld\n", failure.item, failure.missing);
} catch (...) {
  report("%s\n", shop().name());
  throw;
}

} // namespace stock

int main(int count, char **) {
  return stock::sell(stock::shop(), stock::shop(), &stock::Stored::take, count);
}
