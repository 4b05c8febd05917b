interface Signal {
  subscribe: (listener: () => void) => () => void;
  emit: () => void;
}

export function signal(): Signal {
  const listeners = new Set<() => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    emit: () => listeners.forEach((listener) => listener()),
  };
}
