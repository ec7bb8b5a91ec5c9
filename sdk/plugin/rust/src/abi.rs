//! What the generated bindings stand on: the Canonical ABI's layout of the types that WIT has built in.
#![allow(clippy::missing_safety_doc)]

use std::alloc::{alloc, dealloc, handle_alloc_error, realloc, Layout};
use std::any::Any;
use std::cell::RefCell;

/// Writes a value for the host to read. It may point into the value, which must outlive the call.
pub trait Put {
    unsafe fn put(&self, at: *mut u8);
}

/// Reads a value that the host wrote, and takes over the memory that it points to.
pub trait Take: Put + Sized {
    const SIZE: usize;
    const ALIGN: usize;
    /// Whether a `Vec` of it is already in the ABI's layout.
    const IS_PLAIN: bool = false;
    unsafe fn take(at: *mut u8) -> Self;
}

thread_local! {
    static KEPT: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// Keeps a value alive until the innermost `Scope` closes or, outside any, until the host has read the result.
pub unsafe fn keep<T: 'static>(value: T) -> &'static mut T {
    KEPT.with_borrow_mut(|kept| {
        kept.push(Box::new(value));
        &mut *(kept.last_mut().unwrap().as_mut() as *mut dyn Any as *mut T)
    })
}

pub unsafe fn scratch(size: usize) -> *mut u8 {
    keep(vec![0u64; size.div_ceil(8)]).as_mut_ptr().cast()
}

pub fn clean_up() {
    KEPT.with_borrow_mut(Vec::clear);
}

pub struct Scope(usize);

impl Scope {
    pub fn open() -> Self {
        Self(KEPT.with_borrow(Vec::len))
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        KEPT.with_borrow_mut(|kept| kept.truncate(self.0));
    }
}

/// Without this, a panic would reach the host as a bare trap.
pub fn report_panics() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| std::panic::set_hook(Box::new(|panic| crate::host::log::fail(&panic.to_string()))));
}

/// The allocator through which the host passes strings and lists.
#[no_mangle]
unsafe extern "C" fn cabi_realloc(old: *mut u8, old_size: usize, align: usize, size: usize) -> *mut u8 {
    let layout = Layout::from_size_align_unchecked(size, align);
    let at = match (old_size, size) {
        (0, 0) => align as *mut u8,
        (0, _) => alloc(layout),
        _ => realloc(old, Layout::from_size_align_unchecked(old_size, align), size),
    };
    if at.is_null() {
        handle_alloc_error(layout);
    }
    at
}

pub unsafe fn release(at: *mut u8, size: usize, align: usize) {
    if size > 0 {
        dealloc(at, Layout::from_size_align_unchecked(size, align));
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Put for $integer {
            unsafe fn put(&self, at: *mut u8) {
                at.cast::<Self>().write(*self)
            }
        }
        impl Take for $integer {
            const SIZE: usize = size_of::<Self>();
            const ALIGN: usize = size_of::<Self>();
            const IS_PLAIN: bool = true;
            unsafe fn take(at: *mut u8) -> Self {
                at.cast::<Self>().read()
            }
        }
    )*};
}
integers!(u8, i8, u16, i16, u32, i32, u64, i64);

impl Put for () {
    unsafe fn put(&self, _: *mut u8) {}
}

impl Take for () {
    const SIZE: usize = 0;
    const ALIGN: usize = 1;
    unsafe fn take(_: *mut u8) {}
}

impl Put for bool {
    unsafe fn put(&self, at: *mut u8) {
        u8::from(*self).put(at)
    }
}

impl Take for bool {
    const SIZE: usize = 1;
    const ALIGN: usize = 1;
    unsafe fn take(at: *mut u8) -> Self {
        u8::take(at) != 0
    }
}

impl<T: Take> Put for [T] {
    unsafe fn put(&self, at: *mut u8) {
        let items = if T::IS_PLAIN { self.as_ptr() as *mut u8 } else { scratch(self.len() * T::SIZE) };
        if !T::IS_PLAIN {
            self.iter().enumerate().for_each(|(index, item)| item.put(items.add(index * T::SIZE)));
        }
        (items as u32).put(at);
        (self.len() as u32).put(at.add(4));
    }
}

impl<T: Take> Put for Vec<T> {
    unsafe fn put(&self, at: *mut u8) {
        self.as_slice().put(at)
    }
}

impl<T: Take> Take for Vec<T> {
    const SIZE: usize = 8;
    const ALIGN: usize = 4;
    unsafe fn take(at: *mut u8) -> Self {
        let (items, count) = (u32::take(at) as *mut u8, u32::take(at.add(4)) as usize);
        if T::IS_PLAIN {
            return Vec::from_raw_parts(items.cast(), count, count);
        }
        let taken = (0..count).map(|index| T::take(items.add(index * T::SIZE))).collect();
        release(items, count * T::SIZE, T::ALIGN);
        taken
    }
}

impl Put for str {
    unsafe fn put(&self, at: *mut u8) {
        self.as_bytes().put(at)
    }
}

impl Put for String {
    unsafe fn put(&self, at: *mut u8) {
        self.as_bytes().put(at)
    }
}

impl Take for String {
    const SIZE: usize = 8;
    const ALIGN: usize = 4;
    unsafe fn take(at: *mut u8) -> Self {
        String::from_utf8_unchecked(Vec::take(at))
    }
}

const fn larger(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}

impl<T: Take, E: Take> Put for Result<T, E> {
    unsafe fn put(&self, at: *mut u8) {
        self.is_err().put(at);
        match self {
            Ok(value) => value.put(at.add(Self::ALIGN)),
            Err(value) => value.put(at.add(Self::ALIGN)),
        }
    }
}

impl<T: Take, E: Take> Take for Result<T, E> {
    const SIZE: usize = (Self::ALIGN + larger(T::SIZE, E::SIZE)).next_multiple_of(Self::ALIGN);
    const ALIGN: usize = larger(T::ALIGN, E::ALIGN);
    unsafe fn take(at: *mut u8) -> Self {
        let payload = at.add(Self::ALIGN);
        if bool::take(at) { Err(E::take(payload)) } else { Ok(T::take(payload)) }
    }
}

impl<T: Take> Put for Option<T> {
    unsafe fn put(&self, at: *mut u8) {
        self.is_some().put(at);
        if let Some(value) = self {
            value.put(at.add(T::ALIGN));
        }
    }
}

impl<T: Take> Take for Option<T> {
    const SIZE: usize = T::ALIGN + T::SIZE;
    const ALIGN: usize = T::ALIGN;
    unsafe fn take(at: *mut u8) -> Self {
        bool::take(at).then(|| T::take(at.add(T::ALIGN)))
    }
}
