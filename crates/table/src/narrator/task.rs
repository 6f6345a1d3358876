//! One task at a time, so that the voice never talks over itself.

use std::{cell::Cell, future::poll_fn, pin::Pin, rc::Rc, task::Poll};

use roundtable_device::task::spawn_local;

/// Counts tasks. Only the newest runs.
#[derive(Default)]
pub struct Task(Rc<Cell<u32>>);

impl Task {
    /// The current task is dropped when its wait ends, without another step.
    pub fn cancel(&self) {
        self.0.set(self.0.get() + 1);
    }

    pub fn replace(&self, mut task: Pin<Box<dyn Future<Output = ()>>>) {
        self.cancel();
        let (newest, number) = (self.0.clone(), self.0.get());
        spawn_local(poll_fn(move |context| {
            if newest.get() == number {
                task.as_mut().poll(context)
            } else {
                Poll::Ready(())
            }
        }));
    }
}
