// Shows the "stopped" page when an exception comes out of the game's WebAssembly.
//
// Rust cannot unwind here. A panic, or an exception from a script that Rust has called, leaves the
// game half changed and borrowed for good, so nothing may call it again.

function showStopped() {
  for (const element of document.querySelectorAll("#stage > *")) {
    element.toggleAttribute("hidden", element.id !== "stopped");
  }
}

/**
 * Wraps a class, so that an exception from its constructor or from any method stops the game. The
 * exception is logged here, since a caller may catch it, and is then thrown on.
 *
 * @template {new (...values: any[]) => object} Class
 * @param {Class} Unguarded
 * @param {() => void} onStop Must let go of the instance.
 * @returns {Class}
 */
export function guard(Unguarded, onStop) {
  /** @param {() => any} call */
  function attempt(call) {
    try {
      return call();
    } catch (error) {
      onStop();
      showStopped();
      console.error("The game has stopped:", String(error));
      throw error;
    }
  }

  /** @type {ProxyHandler<any>} */
  const guardMethods = {
    get(instance, name) {
      return (/** @type {unknown[]} */ ...values) => attempt(() => instance[name](...values));
    },
  };

  return new Proxy(Unguarded, {
    construct(_, values) {
      const instance = attempt(() => new Unguarded(...values));
      return new Proxy(instance, guardMethods);
    },
  });
}
